import { chromium, type Browser } from '@playwright/test';
import { requireBrowser } from './setup/browser';

/** localhost counts as secure, which would hide all that a phone's plain-http page goes without. */
export const PARTY_HOSTNAME = 'party.test';

/** Keeps a party on loopback, under that name and on any free port. */
export const PARTY_ENV = {
  SPARE_SEAT_BIND: '127.0.0.1',
  SPARE_SEAT_HOSTNAME: PARTY_HOSTNAME,
  SPARE_SEAT_PARTY_PORT: '0',
};

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** A browser in which `PARTY_HOSTNAME` is this computer and no other name resolves. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireBrowser(),
    args: [
      `--host-resolver-rules=MAP ${PARTY_HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
