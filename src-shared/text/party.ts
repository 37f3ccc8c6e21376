import type { NetworkKind, Outlook, Standing } from '../contract/party';
import { listOf } from './words';

/** Refusals and notices. */
export const partyText = {
  standInMark: ' (bot)',
  tooFast: 'That was too much at once. Try again in a moment.',
  replyTooLarge: 'The answer is too large to send.',
  noReply: 'Something went wrong, and no answer could be sent.',
  wrongCode: 'That is not the room code. It is on the big screen.',
  throttled: (seconds: number) => `Too many wrong codes. Try again in ${seconds} s.`,
  noName: 'Type a name, so that the others know who you are.',
  botName: 'That name is kept for a bot. Choose another.',
  nameTaken: (name: string) =>
    `Someone here is already called ${name}. Add an initial, or choose another name.`,
  full: 'This party is full.',
  alreadyJoined: 'You have already joined.',
  alreadySeated: (name: string) => `${name} already has a seat.`,
  seatTaken: 'Someone is playing that seat.',
  notAtParty: 'You are not at the party, so that was not done.',
  guestsOnly: 'Only a guest can do that.',
  noParty: 'There is no party on. Invite phones first.',
  noTable: 'No game is being played.',
  noSuchGuest: (name: string) => `${name} is no longer at the party.`,
  emptyQueue: 'Nobody is waiting to play the winner. Move someone out of their seat, or play one game.',
  longQueue: (most: number) => `A queue holds up to ${most}. Take some bots out of it.`,
  cannotListen: (cause: string) => `Phones cannot be invited, because no port could be opened: ${cause}`,
  portMoved: (port: number) =>
    `Another program has port ${port}, so the party has a new address. Everyone must scan the code again.`,
  notSaved: (cause: string) => `The party goes on, but could not be restored after a crash. ${cause}`,
};

const NETWORKS: Record<NetworkKind, string> = {
  name: 'By name',
  wifi: 'Wi-Fi',
  hotspot: 'Hotspot',
  wired: 'Cable',
  other: 'Network',
  virtual: 'VPN or virtual',
  loopback: 'This computer only',
};

export const inviteText = {
  heading: 'Join on your phone',
  qrLabel: (address: string) => `QR code for ${address}`,
  orVisit: 'Scan, or open',
  roomCode: 'Room code',
  network: 'Network',
  networkChoice: (kind: NetworkKind, adapter: string, address: string) =>
    `${NETWORKS[kind]}: ${address}${adapter ? ` (${adapter})` : ''}`,
  noNetwork: 'This computer is on no network.',
  noNetworkHint: 'Join a Wi-Fi network, or any phone’s hotspot. The code will appear by itself.',
  trouble: 'Can’t connect?',
  nobodyYet: 'No phone has got through yet. See why',
  helpTitle: 'When phones cannot connect',
  help: (port: number) => [
    {
      title: 'Use the same Wi-Fi',
      advice:
        'Phones must be on this computer’s network, not on mobile data, and with any VPN off. Type the address with http, not https.',
    },
    {
      title: 'Let Spare Seat through the firewall',
      advice: `Windows and macOS ask once: allow it, and on Windows mark the network as private. On Linux, open TCP port ${port}, for example with “sudo ufw allow ${port}/tcp”.`,
    },
    {
      title: 'Avoid guest networks',
      advice:
        'Guest, hotel and campus Wi-Fi usually keeps devices from seeing each other. Use a hotspot there.',
    },
    {
      title: 'No Wi-Fi? Use a hotspot',
      advice:
        'Turn on the hotspot of one phone, and join it from this computer and the other phones. The game needs no internet and uses no mobile data.',
    },
    {
      title: 'Try another address',
      advice:
        'With a VPN, containers or a cable, this computer has several. Pick another under the room code.',
    },
  ],
};

export const lobbyText = {
  title: 'Party',
  game: 'Game',
  seatRange: (min: number, max: number) => `${min} to ${max} players`,
  seats: 'Seats',
  spareSeat: 'Spare seat',
  addBot: 'Add a bot',
  fillWithBots: 'Fill with bots',
  addPerson: 'Play at this screen',
  options: 'Options',
  optionsTitle: (game: string) => `${game} options`,
  otherSeats: 'Bots, and people at this screen',
  done: 'Done',
  needMore: (count: number) => `${count} more ${count === 1 ? 'player' : 'players'} needed`,
  unseat: (name: string) => `Take ${name} out of this seat`,
  moveUp: (name: string) => `Move ${name} one seat earlier`,
  seatGuest: (name: string) => `Seat ${name}`,
  where: { guest: 'On a phone', away: 'Phone asleep', person: 'At this screen', bot: 'Bot' },
  watching: 'Watching',
  queue: 'Waiting to play',
  inPlay: (game: string) => `${game} is still being played.`,
  atResult: (game: string) => `The phones are still at the end of ${game}.`,
  cameFrom: (game: string) => `The party has come from a game of ${game}.`,
  gather: 'Bring the phones here',
  backToTable: 'Back to the table',
  retry: 'Try again',
  upNext: 'Up next',
  noParty: 'The table will appear here when the host invites phones.',
};

export const hostingText = {
  seatsAndPhones: 'Seats and phones',
  partyButton: ({ code, codeHidden }: { code: string; codeHidden: boolean }) =>
    codeHidden ? 'Party' : `Party ${code}`,
  anotherGame: 'Another game',
  television: 'Public window',
  guests: 'Guests',
  noGuests: 'Nobody has joined yet.',
  newCode: 'Change the code',
  remove: (name: string) => `Remove ${name} from the party`,
  removeQuestion: (name: string) => `Remove ${name}?`,
  removeWarning: 'If they are playing, a bot finishes their game. They are left out of the games after it.',
  removeThem: 'Remove',
  codeKnownTo: (names: string[]) => `${listOf(names)} could join again, until you change the code.`,
  moveQuestion: {
    lobby: 'Bring everyone to the lobby?',
    here: 'Bring everyone to this table?',
    newGame: 'Take everyone to a new game?',
  },
  leavesGame: (game: string) =>
    `Every phone leaves ${game} in the middle of the game. It stays under Continue.`,
  leavesResult: (game: string) =>
    `Every phone leaves the end of ${game}, where someone may still be reading.`,
  move: 'Move everyone',
  stay: 'Not yet',
  end: 'End the party',
  endQuestion: 'End the party?',
  endWarning: 'Every phone is disconnected. An unfinished game stays saved.',
  keepGoing: 'Keep going',
  atThisScreen: 'At this screen',
  aBot: 'A bot',
  onPhone: (name: string) => `${name}’s phone`,

  waitingFor: (name: string) => `Waiting for ${name}’s phone…`,
  stillAway: (name: string) => `${name} is still away.`,
  wait: 'Keep waiting',
  botTakesOver: 'Let a bot take over',
  asks: (name: string, seat: string) => `${name} asks to take over from ${seat}.`,
  allow: 'Allow',
  decline: 'Not now',
  phonesGone: (names: string[]) => `${listOf(names)} played by phone, and that party is not here.`,
  phonesElsewhere: (names: string[]) =>
    `${listOf(names)} played by phone, and the party is not at this table.`,
  bringHere: 'Bring the party here',
  botsPlay: 'Let bots play',
  playHere: 'Play at this screen',
};

export const guestText = {
  welcome: 'There’s a seat for you',
  name: 'Your name',
  code: 'Room code',
  join: 'Join',
  connecting: 'Looking for the party…',
  notFound:
    'No party is on at this address. Scan the code on the big screen, or wait here for the host to invite phones.',
  notFoundHost: 'If you are the host, open the whole address that “serve” printed.',
  lookAgain: 'Look again',
  lapsed: 'The party that you were at is over, and a new one has begun.',
  farewell: {
    ended: { title: 'The party is over', line: 'Thank you for playing.' },
    removed: { title: 'You are no longer at the party', line: 'The host has removed you.' },
  },
  saveFirst: 'Save the evening before you close or reload this page.',
  joinAnother: 'Join another',

  youAreIn: (name: string) => `You’re in, ${name}!`,
  changeFace: 'Change your face',
  justWatch: 'Just watch',
  play: 'I want to play',
  howToPlay: 'How to play',
  leave: 'Leave the party',
  leaveQuestion: 'Leave the party?',
  leaveWarning: 'To come back, you will need the room code.',
  leaveSeatWarning: 'A bot will finish this game for you. To come back, you will need the room code.',
  stay: 'Stay',

  askForSeat: 'Ask for a seat',
  whichSeat: 'Whose seat would you like?',
  cancel: 'Cancel',
  understood: 'OK',
  reclaim: 'Take my seat back',
};

const STANDINGS: Record<Exclude<Standing['kind'], 'queued'>, string> = {
  seated: 'You have a seat. The game will start soon.',
  noRoom: 'Every seat is taken, so you are in the audience. Those who sit out go first next time.',
  sittingOut: 'You will watch this one.',
  playing: 'You are playing.',
  covered: 'A bot is playing for you.',
  watching: 'You are watching.',
  asking: 'You have asked the host for a seat.',
  declined: 'The host said “Not now”, so you are still watching.',
  seatTaken: 'Someone else is now playing the seat that you asked for.',
  lostSeat: 'The host has given your seat to another player or another screen, so you are watching.',
};

export const outlookLines: Record<Outlook, string> = {
  plays: 'You have a seat in the next game.',
  afterMatch: 'You can play when this match is over.',
  makesWay: 'Next game, your seat goes to someone who has sat out.',
  waits: 'The next game is full, but your turn is coming.',
  sittingOut: 'You will watch the next game too.',
};

export function standingLine(standing: Standing): string {
  if (standing.kind !== 'queued') return STANDINGS[standing.kind];
  return standing.place === 1
    ? 'You are next in the queue. The winner stays on.'
    : `You are number ${standing.place} in the queue. The winner stays on.`;
}
