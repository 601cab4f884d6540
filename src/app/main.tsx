import { createRoot } from 'react-dom/client';
import { installFeatures } from '../editor/feature.ts';
import { autosave } from '../features/autosave/index.ts';
import { welcome } from '../features/help/welcome.ts';
import { Shell } from '../ui/shell/Shell.tsx';
import { listenForDrops } from '../ui/shell/fileDrop.ts';
import { provideArt } from './art.ts';
import { provideFiles } from './files.ts';
import { loadEditor, preloadEditor } from './loadEditor.ts';
import { followAddress } from './address.ts';
import { guardPage } from './pageGuard.ts';
import { scriptingApi } from './scriptingApi.ts';
import { loadPreferences } from './preferences.ts';
import { reportError } from '../editor/shell/notices.ts';
import { parseLink } from '../editor/view/links.ts';
import { pictureServices } from '../editor/view/stage.ts';
import { actAsInstalledApp } from './installedApp.ts';
import { holdEarlyKeys } from './earlyKeys.ts';

loadPreferences();
const preloading = preloadEditor(parseLink(location).mapUrl !== null).catch(reportError);
provideFiles();
provideArt();
pictureServices.provide({
  snapshot: async (...request) => (await (await loadEditor()).stage.renderer).snapshot(...request),
});
guardPage();
listenForDrops();
holdEarlyKeys();
// These are on the start screen, so they do not wait for the other features.
installFeatures([autosave, welcome]);

const root = document.getElementById('root');
if (root) createRoot(root).render(<Shell />);

window.teesmith = scriptingApi;
followAddress();
actAsInstalledApp(preloading);
