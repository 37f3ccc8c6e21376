import { app, protocol, session } from 'electron';
import { AppFiles } from '../web/app-files';

const SCHEME = 'spare-seat';
export const APP_URL = `${SCHEME}://app/`;

/** Must run before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and shuts every other way in or out of a page. */
export function serveAppScheme(): void {
  const files = new AppFiles();
  protocol.handle(SCHEME, async (request) => {
    const path = new URL(request.url).pathname.replace(/^\/$/, '/window.html');
    const file = request.url.startsWith(APP_URL) ? await files.read(path) : null;
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spellchecker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      if (!event.url.startsWith(APP_URL)) event.preventDefault();
    });
  });
}
