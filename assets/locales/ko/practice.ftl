learn = 배우기
start-lesson = 레슨 시작
review-this-game-detail = 어디서 가장 손해를 봤는지 확인하세요.
your-mistakes = 실수 복습
no-mistakes-due = 게임 복기에서 시작하세요. 틀린 문제는 여기에 다시 나와요.
mistakes-due = 복습 { $count }개
practise-due = { $count }개 복습
live-coach = 실시간 코치
live-coach-detail = 손해가 큰 수를 바로 알려 줘요. 그 수를 무르면 힌트로 쳐서, 더 이상 기록을 세울 수 없어요.
marked-taken-back = 다른 수를 둬 보세요
marked-moves-ago = { $moves }수 전에 { $grade ->
    [inaccuracy] 부정확한 수
    [blunder] 큰 실수
   *[mistake] 실수
}

practice = 연습
find-better-move = 더 좋은 수를 찾으세요.
from-todays-game = 오늘 게임의 { $move }번째 수. { played-way }으로 밀었어요.
from-earlier-game = { $date } 게임의 { $move }번째 수. { played-way }으로 밀었어요.
answer-by-keys = 방향키를 누르거나 화면을 쓸어 답하세요.
answer-by-touch = 화면을 쓸어 답하세요.
answer-by-gamepad = 십자 키나 스틱으로 답하세요.
answer-right = 잘했어요.
answer-right-at-last = 바로 그 수예요. 이 문제는 다시 나와요.
answer-wrong = 그쪽이 아니에요. { best-way }으로 밀어 보세요.
show-answer = 정답 보기
play-on = 이어서 하기
next = 다음
done = 완료
practice-result = { $count }개 중 { $found }개를 한 번에 맞혔어요.
practice-all-found = 다음 게임에서도 이런 배치를 눈여겨보세요.
practice-comes-back = 틀린 { $count }개는 내일 다시 나와요.
