// Elements whose rendered content must take the room of the live one.
import { SPOT } from './support.js';

const BUBBLE = 'stacks="4000 3000 2000 1000" payouts="50 30 20" hero="B" villain="A" win="55%"';
const TABLE = 'stacks="4000 3000 2000 1000" payouts="50 30 20" small-blind="100" big-blind="200"';
const HEADS_UP = 'stacks="2000 2000" small-blind="100" big-blind="200" chip-ev';
const RAISE = 'hero="C" villain="A" raise-to="450" range="top 25%"';

export const results = [
  `<icm-spot ${BUBBLE} editable><icm-table export></icm-table>
    <p>B: <icm-value of="equity" player="B"></icm-value></p></icm-spot>`,
  `<icm-spot ${SPOT} editable sticky><icm-table></icm-table></icm-spot>`,
  `<icm-chart ${SPOT}></icm-chart>`,
  `<icm-chart ${SPOT} kind="chip-value"></icm-chart>`,
  `<icm-steps ${SPOT} of="equity" player="B"></icm-steps>`,
  `<icm-quiz ${BUBBLE} ask="required-equity"></icm-quiz>`,
  `<icm-quiz-group><icm-quiz><p>Does equity double with the stack?</p>
    <icm-choice>Yes</icm-choice> <icm-choice correct>No</icm-choice>
    <p slot="explanation">Each further chip is worth less than the one before.</p>
  </icm-quiz></icm-quiz-group>`,
  `<p><icm-table ${SPOT}></icm-table></p>`,
  `<icm-call ${BUBBLE}></icm-call>`,
  `<icm-compare ${SPOT} scenario-payouts="65 35" editable></icm-compare>`,
  `<icm-compare ${SPOT} scenario-payouts="65 35 vs 100" rows="A, C"></icm-compare>`,
  `<icm-table ${SPOT} rows="A, total" columns="equity, equity-share, 1"></icm-table>`,
  `<icm-bubble-factors ${BUBBLE}></icm-bubble-factors>`,
  '<icm-hand-equity hands="9s9h vs QQ+,AK vs 7c6c" board="Ks7d2c"></icm-hand-equity>',
  '<icm-outs hands="AhKh vs QsQd" board="2h7h9c"></icm-outs>',
];

export const gridsAndSeats = [
  '<icm-hand-equity hands="9s9h vs AdKc vs 7c6c" board="Ks7d2c" editable></icm-hand-equity>',
  '<icm-card-picker label="Dead cards" count="9" value="AhKhQhJhTh9h8h"></icm-card-picker>',
  `<icm-spot ${SPOT} hero="B" villain="A" hands="9s9h vs AdKc" board="Ks7d2c" editable></icm-spot>`,
  '<icm-range>22+,A2s+,KTs+,AJo+,KQo:0.5</icm-range>',
  '<p><icm-range range="top 30%" label="Opens" selected="KJo" export></icm-range></p>',
  '<icm-range range="top 10%" editable></icm-range>',
  `<icm-call-range ${TABLE} hero="D" villain="A" range="top 40%" compare="top 16%" selected="AKs"></icm-call-range>`,
  `<icm-shove-range ${TABLE} hero="B" range="top 12%" editable gains></icm-shove-range>`,
  `<icm-reshove-range ${TABLE} ${RAISE} chip-ev></icm-reshove-range>`,
  `<icm-reshove-range ${TABLE} ${RAISE} call-range="TT+,AQ+" editable></icm-reshove-range>`,
  `<icm-push-fold ${TABLE} bounties="5 5 5 10" hero="B" selected="A5s"></icm-push-fold>`,
  `<icm-push-fold ${HEADS_UP} locks="SB: top 50%"></icm-push-fold>`,
  `<icm-push-fold ${HEADS_UP} future-hands="1"></icm-push-fold>`,
  `<icm-seats ${TABLE} hero="D" all-in="A" cards="AhKd"></icm-seats>`,
  '<icm-seats stacks="2500x9" big-blind="200" stacks-in="both" editable></icm-seats>',
];
