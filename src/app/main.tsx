import { createRoot } from 'react-dom/client';
import { Shell } from '../ui/shell/Shell.tsx';
import { listenForDrops } from '../ui/shell/fileDrop.ts';
import { provideArt } from './artWiring.ts';
import { provideFiles } from './fileWiring.ts';
import { preloadEditor } from './loadEditor.ts';
import { followAddress } from './address.ts';
import { guardPage } from './pageGuard.ts';
import { scriptingApi } from './scriptingApi.ts';

provideFiles();
provideArt();
listenForDrops();
guardPage();

const root = document.getElementById('root');
if (root) createRoot(root).render(<Shell />);

window.teesmith = scriptingApi;
preloadEditor();
followAddress();
