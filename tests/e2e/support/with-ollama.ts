import { FakeOllama } from '../../support/fake-ollama';
import { test as base } from './app';

/** The app, pointed at a stand-in for Ollama that the test controls. */
export const test = base.extend<{ ollama: FakeOllama }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  ollama: async ({}, use) => {
    const ollama = await new FakeOllama().start();
    await use(ollama);
    await ollama.stop();
  },
  appEnv: ({ ollama }, use) => use({ OLLAMA_HOST: ollama.host }),
});
