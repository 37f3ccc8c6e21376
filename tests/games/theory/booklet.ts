/** The example round of the rulebook: its cards, and the three lists as it prints them, gaps included. */
export const TASK = {
  keywords: ['Car', 'Traffic jam'],
  accomplices: ['A carpet', 'Snow White'],
  culprits: ['Fast food', 'Big Pharma'],
};

const pairs = (text: string) =>
  text
    .split(/\s*\|\s*/)
    .map((pair) => `- ${pair}`)
    .join('\n');

export const ALPHONSE = pairs(`Car > Plane | Plane > To fly | To fly > Carpet | Carpet > Aladdin |
  Aladdin > Snow White | Snow White > Snow | Snow > Powder | Powder > Medicine | Médoc > Big Pharma`);

export const BERNADETTE = pairs(`Traffic jam > Wine | Wine > Cider | Cider > Apple | Apple > Snow White |
  Snow White > Dwarf | Dwarf > Garden | Garden > Lawn | Lawn > Football | Football > Bernard Tapie |
  Bernard Tapie > Carpet | Carpet > Tapas | Tapas > Fast food`);

export const PACO = pairs(`Traffic jam > City centre | City centre > Market | Market > Merchant |
  Merchant > Carpet | Carpet > Flying carpet | Flying carpet > Sky | Sky > Space | Space > Mir station |
  Mir > Mirror | Mirror > "Mirror, mirror on the wall!" | "Mirror, mirror!" > Wicked queen |
  Queen > Snow White | Snow White > Dwarf | Dwarf > Cheese naan | Cheese naan > Indian restaurant |
  Indian restaurant > Gastro | Gastro > Pill | Pill > Big Pharma`);
