export const RECOMMENDED_NAMES = ['qwen3:4b-instruct-2507-q4_K_M', 'smollm2:1.7b'] as const;
export type RecommendedName = (typeof RECOMMENDED_NAMES)[number];

export const recommendedText: Record<RecommendedName, { title: string; blurb: string }> = {
  'qwen3:4b-instruct-2507-q4_K_M': {
    title: 'Qwen3 4B',
    blurb: 'About 2.5 GB, and best with a graphics card. We have not tested it.',
  },
  'smollm2:1.7b': { title: 'SmolLM2 1.7B', blurb: 'Under 2 GB. Tested on a computer with no graphics card.' },
};

/** Why a model gave no answer. */
export const faultText = {
  address: () => 'The address of Ollama in Settings is not valid.',
  absent: () => 'Ollama is not answering.',
  missing: (model: string) => `Ollama does not have ${model}.`,
  cloud: (model: string) => `${model} runs in the cloud, so it is not used.`,
  failed: (model: string) => `Ollama could not run ${model}.`,
  garbled: (model: string) => `${model} gave an answer that could not be used.`,
  thinking: (model: string) => `${model} cannot stop thinking, and never gets to its answer.`,
  slow: (model: string) => `${model} took too long.`,
};

export const noticeText = {
  standsIn: (why: string) => `${why} The built-in bot stands in for now.`,
  pullUnderWay: 'A model is being downloaded already.',
  pullStalled: 'The download stopped moving. Start it again to carry on from where it was.',
  pullFailed: (detail: string) => `The model could not be downloaded: ${detail}`,
};

const size = (bytes: number): string =>
  bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const modelText = {
  heading: 'Local models',
  intro: 'Optional: through Ollama, a language model can write decks and join the word games.',
  looking: 'Looking for Ollama…',
  states: {
    running: (address: string) => `Ollama is running at ${address}`,
    absent: (address: string) => `No Ollama at ${address}`,
    'bad-address': () => 'That is not an address that can be used',
  },
  howToGet: 'Get it from ollama.com/download and start it. It will show up here.',
  howToReach: 'Check that Ollama runs on that machine, and listens to the network.',
  addressExample: 'Give a name or number and a port, such as 192.168.1.20:11434, or leave it empty.',
  remote: 'Model seats send their cards and the players’ words to that machine.',
  ignoredVariable: 'OLLAMA_HOST names another machine. To use that one, give its address here.',
  address: 'Address',
  addressHint: 'For another machine or port.',
  thisComputer: 'This computer',
  useAddress: 'Use this address',
  useThisComputer: 'Use this computer',
  lookFailed: (reason: string) => `${reason} Spare Seat keeps looking.`,

  noModels: 'It has no chat model yet. Ollama can download one of these:',
  moreModels: 'Download another model',
  download: 'Download',
  downloadOf: (title: string) => `Download ${title}`,
  downloading: (title: string) => `Downloading ${title}`,
  progress: (completed: number, total: number) =>
    total > 0 ? `${size(completed)} of ${size(total)}` : 'Starting…',
  downloaded: (model: string) => `${model} is ready.`,
  cancel: 'Cancel',
  downloadEnded: 'The download ended before it was complete. Start it again to carry on from where it was.',

  size,
  try: 'Try it',
  tryOf: (model: string) => `Try it: ${model}`,
  trying: 'Writing a sample chain…',
  sample: 'Sample chain',
  byModel: '(the model’s word)',
  took: (ms: number, loadMs: number) =>
    `${seconds(ms)}${loadMs >= 500 ? `, after ${seconds(loadMs)} to load` : ''}`,
  sampleSources: {
    model: 'The model wrote it all.',
    repaired: 'The model wrote the underlined words, the bot the rest.',
    builtin: 'None of the model’s words could be used, so the built-in bot wrote it.',
  },

  judge: 'Scorpion’s editor',
  judgeHint: 'A model writes for the front page, and has as much say in the stars as it has earned.',
  builtInEditor: 'Built-in editor',

  playedBy: 'Played by',
  playedByOf: (seatName: string) => `${seatName} is played by`,
  builtInBot: 'Built-in bot',
  unavailable: (model: string) => `${model} (not available)`,
};
