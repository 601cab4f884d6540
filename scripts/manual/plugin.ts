import { build, type Plugin, type Rolldown } from 'vite';
import { contentTypeOf } from '../../src/cli/contentTypes.ts';
import { manualFiles } from './files.ts';

const FOLDER = 'manual/';
const SCRIPT = 'src/features/help/ui/manual/main.ts';
const STYLES = 'src/features/help/ui/manual/manual.css';

const tagsFor = (script: string, styles: string): string =>
  `<link rel="stylesheet" href="../${styles}">\n<script type="module" src="../${script}"></script>`;

/** A build of its own. As a second entry of the editor's, it would share a chunk with the start screen. */
async function buildScriptAndStyles(root: string): Promise<Rolldown.RolldownOutput['output']> {
  const built = await build({
    root,
    configFile: false,
    base: './',
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2023',
      rolldownOptions: { input: { manual: `${root}/${SCRIPT}`, manualStyles: `${root}/${STYLES}` } },
      license: { fileName: 'licenses/manual.txt' },
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

/** Puts the manual in the site as plain pages, under the same content security policy as the editor. */
export function manual(policy: string): Plugin {
  let root = '';
  return {
    name: 'manual',
    configResolved: (config) => void (root = config.root),
    configureServer({ middlewares }) {
      middlewares.use(`/${FOLDER}`, ({ url = '/' }, response, next) => {
        const path = url.split('?')[0].slice(1) || 'index.html';
        // Made anew for each request, so that a reload shows an edit.
        const content = manualFiles(root, tagsFor(SCRIPT, STYLES)).get(path);
        if (content === undefined) return next();
        response.setHeader('Content-Type', contentTypeOf(path));
        response.end(content);
      });
    },
    async generateBundle(_, bundle) {
      const parts = await buildScriptAndStyles(root);
      const [script, styles] = ['.js', '.css'].map((end) =>
        parts.find((part) => part.fileName.endsWith(end)),
      );
      if (!script || !styles) return this.error('The manual was built without its script or its styles.');
      // The editor has the same font.
      for (const part of parts.filter(({ fileName }) => !(fileName in bundle))) {
        const source = part.type === 'chunk' ? part.code : part.source;
        this.emitFile({ type: 'asset', fileName: part.fileName, source });
      }
      const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">\n`;
      for (const [path, source] of manualFiles(root, head + tagsFor(script.fileName, styles.fileName)))
        this.emitFile({ type: 'asset', fileName: FOLDER + path, source });
    },
  };
}
