// Serves the built site as a plain static host would: gzip, no rewrites, and 404.html for the rest.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';
import { exitOnMistake } from './failure';
import { CONFIG_FILE, OUT_DIR } from './paths';
import { loadSiteConfig } from './site-config';

const HOST = '127.0.0.1';
const port = Number(process.env.SIMULACRO_PORT ?? 4173);
const { basePath } = await loadSiteConfig(CONFIG_FILE).catch(exitOnMistake);
const compress = compression();
const files = sirv(OUT_DIR, {
  dev: true,
  etag: true,
  gzip: true,
  setHeaders(response, path) {
    const isHashed = path.startsWith('/assets/');
    response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
  },
});

createServer((request, response) => {
  const url = request.url ?? '/';
  const [path, query = ''] = url.split(/(\?.*)/);
  const notFound = () => {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(join(OUT_DIR, '404.html')));
  };
  if (url.startsWith(basePath)) {
    request.url = url.slice(basePath.length - 1);
    compress(request, response, () => files(request, response, notFound));
  } else if (path === '/' || `${path}/` === basePath) {
    response.writeHead(302, { location: basePath + query }).end();
  } else {
    notFound();
  }
})
  .on('error', (error) => {
    console.error(
      `Cannot serve on ${HOST}:${port} (${error.message}). SIMULACRO_PORT sets another port.`,
    );
    process.exit(1);
  })
  .listen(port, HOST, () => console.log(`Serving http://${HOST}:${port}${basePath}`));
