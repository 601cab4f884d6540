export { chromiumPath } from '../../scripts/lib/browsers.mjs';

export const chromiumArgs = [
  // Software WebGL2 draws the same pixels on every machine. The page itself is composited as it is
  // for anyone without a GPU: in software, not through SwiftShader.
  '--use-angle=swiftshader-webgl',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];
