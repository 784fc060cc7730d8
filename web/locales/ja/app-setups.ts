import type en from '../en/app-setups.js';
import { grouped } from '../fill.js';

export default {
  others: {
    title: 'ほかのテーブル',
    form: 'ほかのテーブルの入力方法',
    forms: { listed: '1人ずつ入力', estimated: '人数から推定', level: '全員同じ' },
    estimate: '推定',
    clear: 'クリア',
    cleared: 'ほかのテーブルをクリアしました。',
    stacks: 'ほかのテーブルのスタック',
    stacksExample: '例：12000 8500 3万',
    listedHint:
      'ファイナルテーブルなら空欄のままです。[バブル](bubble)では、ショートスタックの額が結果を大きく左右します。',
    read: (players, least, most) =>
      `ほかに${grouped(players)}人（${least}〜${most}）を計算に入れています。`,
    after: (last) => `${last}より後は、ほかのテーブルのプレイヤーです。`,
    playersLeft: '残り人数',
    average: '平均スタック',
    entrants: 'エントリー数',
    placesPaid: 'インマネ人数',
    ladderHint:
      '自分のテーブルも含めた数を入力します。エントリー数とインマネ人数があれば、賞金も推定できます。',
    morePaidThanEntered: 'インマネ人数がエントリー数を超えています。両方を確かめてください。',
    moreLeftThanEntered: '残り人数がエントリー数を超えています。両方を確かめてください。',
    estimateLadder: '賞金を推定する',
    equalSeats: (seats) => `上位${grouped(seats)}人が通過するサテライトにする`,
    ladderEstimated: 'トーナメントの規模から賞金を推定しました。',
    players: '人数',
    chips: 'チップの合計',
    needsBoth: {
      estimated: '残り人数と平均スタックがそろうまで、ほかのテーブルは計算に入りません。',
      level: '人数とチップの合計がそろうまで、ほかのテーブルは計算に入りません。',
    },
    spread: (players, least, most) =>
      `ほかの${grouped(players)}人のスタックは推定です（よくあるばらつきで${least}〜${most}）。`,
    level: (others, each) =>
      `ほかの${grouped(others)}人は、全員が${each}ずつ持っていると仮定しています。実際にはばらつきがあるので、結果は目安です。`,
  },
  ladders: {
    estimated: '賞金は、よくある配分による推定です。',
    confirm: '実際の賞金として扱う',
    placesDiffer: (listed, paid) =>
      `インマネ人数は${grouped(paid)}人ですが、${grouped(listed)}位までの賞金で計算しています。賞金を推定するか、入力してください。`,
    title: '自分の賞金表',
    keep: '自分の賞金表を保存・削除',
    name: 'この賞金表の名前',
    example: '例：金曜のトーナメント',
    hint: '保存した賞金表はプリセットの先頭に並び、バックアップにも入ります。',
    saved: (name) => `賞金表「${name}」を保存しました。`,
    replaced: (name) => `賞金表「${name}」を上書きしました。`,
    remove: (name) => `「${name}」を削除`,
    deleted: (name) => `賞金表「${name}」を削除しました。`,
  },
  presets: {
    title: 'プリセット',
    choose: '選ぶ…',
    applied: (ladder, name) => `${ladder}を「${name}」にしました。`,
    reseated: (ladder, name, seats) =>
      `${ladder}を「${name}」にして、${seats}人にそろえました。敗退した人は削除してください。`,
    sitAndGos: 'シット&ゴー',
    sitAndGo: (players, ladder) => `${players}人 ${ladder}%`,
    satellites: 'サテライト',
    satellite: (seats) => `上位${seats}人が通過`,
    rankedGames: '6人制ランクマッチ（順位でポイントが増減）',
    rankedGame: (ladder) => `ランクマッチ ${ladder}点`,
    leagues: 'リーグ戦（3位までの順位点）',
    league: (ladder) => `リーグ戦 ${ladder}点`,
    pointsHint:
      'ポーカーアプリのランクマッチやリーグ戦で使う[順位点](points)です。点数はゲームやランクによって違うので、実際の表と見比べてください。',
    pointUnit: '点',
  },
  satellite: {
    chance: '通過率',
    caption: (seats) => `[サテライト](satellite)の通過率：上位${grouped(seats)}人に残る確率`,
    worth: (prize) => `賞金期待値 ${prize}`,
    inChances: '通過を100%として計算しています。値も損得も、通過率です。',
    allQualify: '入力した人は全員が通過します。ほかのテーブルのプレイヤーも入力してください。',
    useChances: '値と損得をすべて通過率で表す',
  },
  keys: { title: '追加のキー', minus: 'マイナス', enter: '次の欄へ', multipliers: ['千', '万'] },
} satisfies typeof en;
