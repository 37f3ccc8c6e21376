import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { projectPath } from '../resources';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const HAS_OWN_POLICY = /\.(html|svg)$|worker[\w-]*\.js$/;

// Inline styles and data: fonts are for saving a picture, which copies part of the page into an SVG image.
const policy = (socket: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    `connect-src 'self' ${socket}`,
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

export interface AppFile {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
}

function listFiles(folder: string, urlPath = ''): [string, string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
    const [url, path] = [`${urlPath}/${entry.name}`, join(folder, entry.name)];
    return entry.isDirectory() ? listFiles(path, url) : [[url, path]];
  });
}

/** The built renderer. A request is looked up in a list made once, so no path can lead anywhere else. */
export class AppFiles {
  private paths?: Map<string, string>;

  constructor(private readonly folder = projectPath('out', 'renderer')) {}

  /** `socket` is the one WebSocket origin that the page may reach. */
  async read(urlPath: string, socket = ''): Promise<AppFile | null> {
    this.paths ??= new Map(listFiles(this.folder));
    const path = this.paths.get(urlPath === '/' ? '/index.html' : urlPath);
    if (!path) return null;
    return {
      body: await readFile(path),
      headers: {
        'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
        'x-content-type-options': 'nosniff',
        // These bind only a page or a worker, and on sixty scripts and fonts would be much of a phone's first load.
        ...(HAS_OWN_POLICY.test(path) && {
          'content-security-policy': policy(socket),
          'referrer-policy': 'no-referrer',
        }),
        // Asset names hold a hash of their contents.
        'cache-control': urlPath.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store',
      },
    };
  }
}
