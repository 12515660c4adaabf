// On a fresh machine jest starts the largest files first. These are small and slow, and would leave a core idle at the end.
import Sequencer from '@jest/test-sequencer'

const slow = /\/(?:simulation|releases|known-commands|install)\/|campaign/

export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((left, right) => slow.test(right.path) - slow.test(left.path))
  }
}
