"""The stateful test: any user taps any control ever shown, with waits, restarts and erasures between.

After each step it checks the answer (`answers`), each changed table and its message (`invariants`), who
accepted which terms (`consent`), that no result is dodged (`undoing`), every total shown (`one_score`), that
nobody is waited for untold (`ping_watch`), and the books. A fault is printed with its steps.

It finds new commands and controls by itself. It needs help with a control that:

- is on a screen that chance seldom reaches: show it in a function listed in `rare_screens.RARE_SCREENS`;
- matters only after several steps in order: write one of the `scenarios`, with a rule in `machine`;
- asks for text: add an answer to `controls.WORDS`;
- makes a promise: add a check of a step to `answers.CHECKS`, or of a table to `Watch`;
- seats people with no Join: teach `Consent._note` which tap accepted the terms.

Act only through `world.slash`, `world.wait` and `go`, so that every step is checked.
"""
