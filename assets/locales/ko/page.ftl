page-loading = 2048 불러오는 중…
page-no-webgl = 이 게임에는 WebGL 2가 필요하지만, 이 브라우저에는 없거나 꺼져 있어요.
page-old-browser = 브라우저가 너무 오래되었어요. 업데이트해 주세요.
page-download-failed = 게임을 내려받지 못했어요. 연결을 확인하고 다시 시도하세요.
page-crashed = 게임이 예기치 않게 멈췄어요. 저장된 게임은 안전해요.
page-retry = 다시 시도

starter-loading = 힌트와 메뉴를 불러오고 있어요.
starter-waiting = 아직 불러오는 중이에요. 잠시만요.
starter-no-webgl = 힌트와 메뉴에 필요한 WebGL 2가 이 브라우저에는 없어요.
starter-download-failed = 힌트와 메뉴를 내려받지 못했어요.
starter-crashed = 힌트와 메뉴를 시작하지 못했어요.
