/** What a browser says when it cannot reach the host. */
export const connectionText = {
  notSent: 'The table cannot be reached, so that may not have been done.',
  tooLarge: 'That is too large to send, so nothing was changed.',
  carryOn: 'Back to the page',
  stillNothing: 'There is still no answer.',
  noParty: {
    title: 'The party does not answer',
    lines: [
      'It may have ended, the host may have closed Spare Seat, or this phone may have left the Wi-Fi.',
      'If it comes back, this page carries on by itself. For a new party or a new address, scan the code on the big screen.',
    ],
    action: 'Try again',
  },
  noServer: {
    title: 'Spare Seat does not answer',
    lines: [
      'Either “serve” has stopped, or the network is down. Your games are saved up to the last move that got through.',
      'If you have started “serve” again, open the new address that it printed.',
    ],
    action: 'Try again',
  },
  restarted: {
    title: 'Spare Seat was started again',
    lines: [
      'This tab no longer works. Open the new address that “serve” printed.',
      'Your games are under Continue, without any move that was made here after it stopped.',
    ],
    action: null,
  },
  elsewhere: {
    title: 'You are playing in another tab',
    lines: ['This one has made way for it.'],
    action: 'Play here',
  },
};
