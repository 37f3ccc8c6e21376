/** British, then American. Each is looked for inside a word, so "colour" also serves "watercolours". */
const PAIRS = `colour color, flavour flavor, favour favor, honour honor, humour humor, labour labor, harbour harbor,
  neighbour neighbor, rumour rumor, armour armor, odour odor, vapour vapor, parlour parlor, saviour savior,
  savour savor, behaviour behavior, glamour glamor, splendour splendor, tumour tumor, endeavour endeavor,
  vigour vigor, valour valor, centre center, metre meter, litre liter, theatre theater, fibre fiber, sabre saber,
  spectre specter, sceptre scepter, calibre caliber, manoeuvre maneuver, defence defense, offence offense,
  licence license, pretence pretense, practis practic, catalogue catalog, dialogue dialog, analogue analog,
  programme program, travell travel, jewellery jewelry, jeweller jeweler,
  modell model, labell label, cancell cancel,
  counsell counsel, marvell marvel, signall signal, tunnell tunnel, woollen woolen, chilli chili, skilful skillful,
  archaeo archeo, palaeo paleo, paed ped, mediaeval medieval, anaest anest, anaem anem, haemo hemo, foet fet,
  oestrogen estrogen, diarrhoea diarrhea, moustache mustache, pyjama pajama, doughnut donut, aeroplane airplane,
  aluminium aluminum, grey gray, plough plow, draught draft, mould mold, moult molt, sceptic skeptic, sulph sulf,
  yoghurt yogurt, omelette omelet, whisky whiskey, liquorice licorice, barbeque barbecue, gaol jail, cosy cozy,
  chequer checker, cheque check, ageing aging, judgement judgment, artefact artifact, speciality specialty,
  racquet racket`;
/** These are inside other words too: "martyred", "mummy". */
const WHOLE_WORDS = 'tyre tire, kerb curb, axe ax, mum mom, storey story, disc disk, tonne ton';

const table = (pairs: string): Map<string, string> =>
  new Map(pairs.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]));

const inside = table(PAIRS);
const whole = table(WHOLE_WORDS);
const INSIDE = new RegExp([...inside.keys()].join('|'), 'g');
const WHOLE = new RegExp(`\\b(?:${[...whole.keys()].join('|')})(?=s?\\b)`, 'g');
const ISE = /(?<=[a-z]{3}[iy])s(?=(?:e[drs]?|ers|ing|ations?)\b)/g;

/** One spelling for the words that have two. It is for comparing lower-case text, and need not be a real word. */
export const respelled = (folded: string): string =>
  folded
    .replace(INSIDE, (british) => inside.get(british) ?? british)
    .replace(WHOLE, (british) => whole.get(british) ?? british)
    .replace(ISE, 'z');
