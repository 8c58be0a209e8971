import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { builtSite } from './built-site';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A static host that a test can stop, break, or move to a release whose scripts all have new names. */
export async function startHost(base, baseURL) {
  const site = builtSite(base, baseURL);
  const renamed = (text) =>
    text
      .replace(/(-[\w-]{8})\.js\b/g, `$1.${host.release}.js`)
      .replace(/\bid"?:\s*["`][0-9a-f]{12}/, `$&-${host.release}`);

  const server = createServer(({ url }, response) => {
    const path = new URL(url, site.origin).pathname.slice(base.length);
    const wanted = extname(path) ? path : `${path}/index.html`.replace(/(^|\/)\/+/, '$1');
    const file = site.files.find((each) => each === wanted.replace(/\.\d+\.js$/, '.js'));
    const isServed = file && renamed(file) === wanted && !host.lost?.test(file);
    if (!isServed) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    // Nothing may come from the browser's own cache.
    response.writeHead(200, { 'cache-control': 'no-store', ...(type && { 'content-type': type }) });
    response.end(type ? renamed(site.read(file)) : site.read(file, null));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    release: 1,
    /** Files to answer with 404. */
    lost: undefined,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
