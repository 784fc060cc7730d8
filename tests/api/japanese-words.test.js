// The Japanese keeps to the players' own words, and to one word for one thing.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const lines = globSync(['web/locales/ja/**/*.ts', 'web/lessons/ja/*', '{.,docs}/*.ja.md']).flatMap(
  (file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .map((line, index) => `${file}:${index + 1}: ${line.replace(/<\/?icm-[^>]*>/g, '').trim()}`),
);

test.each([
  ['a player who calls', /[\d,]{3,}枚が、?[\d,]{3,}枚[にとの]/],
  ['チップEVでは…、ICMでは…', /チップ(なら|だけで考え)|(チップ|賞金|順位点)では(?!なく)/],
  ['ポットを譲る', /見送[りっる]/],
  ['BF or バブルファクター', /(?<!バブル)ファクター/],
  ['残りのカード', /これから開く/],
  ['換算単位', /価値を見る枚数/],
  ['オッズ', /コールの値段/],
  ['頻度', /塗る頻度/],
  [
    'a label, and no name from the code',
    /0から数え|[ァ-ヶー一-鿿]（(hero|villain|stacks|payouts|win)）/,
  ],
  ['場面', /状況/],
  ['インマネ', /入賞(?!）|が確定すること)/],
  ['エクイティ, which has half the ties', /(ハンド|レンジ)(どうし|同士)?の勝率/],
  ['ランクマッチ', /ランク戦/],
  ['計算の手順', /計算過程/],
  ['敗退', /脱落/],
  ['すぐ受け取る', /即時?獲得/],
  ['サンプルで試す', /見本で試す/],
  ['賞金期待値', /取り分(?!ともいう)/],
  ['オールイン, and プッシュ only in プッシュ/フォールド', /プッシュ(?!\/フォールド|ともいう)/],
  ['トーナメント', /大会/],
])('it says %s', (_, habit) => {
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((line) => habit.test(line))).toEqual([]);
});
