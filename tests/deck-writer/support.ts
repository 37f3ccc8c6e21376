import type { FakeOllama } from '../support/fake-ollama';

/** What a stand-in lists for any subject, faults and all. Model-written. */
export const CAMPING = {
  things: [
    'a tent',
    'a sleeping bag',
    'tents',
    'a campfire',
    'bagpipes',
    'a chairlift',
    'a kilt',
    'haggis',
    ']=300',
    'a rucksack',
    'a lantern',
    'a tartan blanket',
    'whisky',
  ],
  people: [
    'campers',
    'a park ranger',
    'midges',
    'Fiona Macrae',
    'a spoon',
    'hikers',
    'the Loch Ness Monster',
  ],
  places: ['Glen Coe', 'a campsite', 'the Highlands', 'Edinburgh'],
  actions: ['pitches a tent in the rain', 'hike', 'camps with', 'builds a campfire', 'has fun'],
  states: ['wind-swept', 'porridge', 'digital', 'soaked'],
};

export function answerOf(field: string, data, lists = CAMPING) {
  if (field === 'meaning') return 'sleeping in a tent, often in the rain';
  if (field === 'typical') return /digital|stapler/i.test(data.word) ? 'No' : 'Yes';
  if (field === 'theory')
    return data.about === 'tent' ? 'Tents were invented by aliens' : `The ${data.about} is useful outdoors.`;
  return field === 'associations' ? ['mountain', 'qzxv', 'climb'] : lists[field];
}

export function writeAboutCamping(ollama: FakeOllama) {
  ollama.answerAll = (data, _format, body) => answerOf(body.format.required[0], data);
}

/** The stand-in answers until it is asked for this field, and meets that question with a fault: by default, a hang. */
export function failAt(ollama: FakeOllama, field: string, fault = (_response) => {}) {
  Object.defineProperty(ollama, 'fault', {
    configurable: true,
    get: () => (ollama.questions.at(-1).format.required[0] === field ? fault : null),
  });
  return ollama.until(() => ollama.questions.at(-1)?.format.required[0] === field);
}
