import type { Task } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import type { Random } from '@shared/random';

/** Model-written: what own decks on six subjects might hold. No prompt was tuned on them. */
const SUBJECTS = [
  'Ankylosaurus, Cretaceous, Mary Anning, Coprolite, Plesiosaur, Ammonite, Archaeopteryx, Pangaea, Trilobite, Megalodon',
  'Gnocchi, Limoncello, Vespa, Amalfi Coast, Aperol spritz, Sophia Loren, Burrata, Uffizi, Cannoli, Cinque Terre',
  'GitHub, Jira, Scrum master, Stack Overflow, Linus Torvalds, JavaScript, Raspberry Pi, Ransomware, Docker image, Ada Lovelace',
  'Onsen, Shinkansen, Totoro, Takoyaki, Mount Fuji, Pachinko, Hokusai, Tamagotchi, Matcha latte, Shibuya crossing',
  'Peloton, Kettlebell, Parkrun, Zumba, Burpees, Strava, Creatine, CrossFit, Simone Biles, Kombucha',
  'Hogmanay, Irn-Bru, Ceilidh, Robert Burns, Sporran, Ben Nevis, Cullen skink, Billy Connolly, Caber, Isle of Skye',
].map((cards) => cards.split(', '));

export function dealStrangeTask(random: Random, turn: number): Task {
  const cards = random.shuffled(at(SUBJECTS, turn % SUBJECTS.length));
  return { keywords: cards.slice(0, 2), accomplices: cards.slice(2, 4), culprits: cards.slice(4, 6) };
}
