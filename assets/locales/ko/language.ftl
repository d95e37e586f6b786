# Sentences are polite (해요체). A particle after a tile's number would depend on how it is read, so 타일 comes between.
# tile: 타일 · cell: 칸 · board: 보드 · corner: 구석 · chain: 사슬 · move: 수 · merge: 합치다 · game: 게임
# hint: 힌트 · coach: 코치 · solver: 솔버 · review: 복기 · challenge: 도전 · streak: 연속 기록

language-name = 한국어

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole }.{ $tenths }

direction-way = { $direction ->
    [left] 왼쪽
    [right] 오른쪽
    [up] 위쪽
   *[down] 아래쪽
}
