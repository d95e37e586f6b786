share = 공유
copy-link = 링크 복사
copy-code = 코드 복사
save-file = 파일로 저장
save-picture = 이미지로 저장
open-file = 파일 열기
paste = 붙여넣기
back-up = 전체 백업
copied = 복사했어요. 메시지에 붙여 넣으세요.
file-saved = { $name } 파일로 저장했어요
restored = { $games ->
    [0] 이 백업의 게임은 이미 모두 있어요.
   *[other] 게임 { $games }개를 복원했어요.
}
codes-and-files = 코드와 파일
back-up-note = 모든 게임, 기록, 설정을 파일 하나에 담아요.
paste-site = 주소 붙여넣기
friend-gets = 친구가 받는 내용
gets-link = 설치 없이 어느 브라우저에서나 열리는 링크예요.
gets-code = silk2048에 붙여 넣는 코드예요.
gets-game = 이 게임을 한 수씩 보거나 여기서부터 이어 할 수 있어요.
gets-challenge = 같은 도전을 언제든 할 수 있어요.
gets-challenge-and-result = 같은 도전에서 내 첫 시도 결과와 겨룰 수 있어요.

top-tile = 최고 타일 { $tile }
post-daily = silk2048 일일 도전 · { $date }
post-invitation = 이 배치에서 { $tile } 타일을 만들 수 있나요?
post-won = { moves } 만에 { $tile } 달성({ $help }). 이길 수 있나요?
post-lost = { moves } 버텼지만 { $tile } 달성은 실패({ $help }). 도전해 볼래요?
post-how-to-open = 이 메시지를 silk2048에 붙여 넣으면 열려요.
gets-file = 링크로 보내기에는 너무 길어서 파일로 가요.
post-how-to-open-file = 파일을 silk2048에서 열면 볼 수 있어요.
