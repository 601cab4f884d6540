import type { Tool } from '../input/tool.ts';
import { chooseTool, currentTool } from '../input/tools.ts';
import { activeTab } from '../tabs/tabs.ts';
import type { Command } from './command.ts';

export function toolCommand(tool: Tool): Command {
  return {
    id: `tool.${tool.id}`,
    title: tool.title,
    icon: tool.icon,
    keys: tool.keys,
    menu: ['Tools', 'Tool>'],
    menuGroup: tool.menuGroup ?? tool.layerType,
    layerType: tool.layerType,
    checked: () => currentTool(activeTab()).id === tool.id,
    run: () => chooseTool(tool.id),
  };
}
