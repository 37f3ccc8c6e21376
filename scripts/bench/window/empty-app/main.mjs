// The yardstick for launch time and memory: a sandboxed window of the same size, holding one button.
import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.env.SPARE_SEAT_HOME);
void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    webPreferences: { sandbox: true, spellcheck: false },
  });
  return window.loadURL('data:text/html,<button>Quick play</button>');
});
