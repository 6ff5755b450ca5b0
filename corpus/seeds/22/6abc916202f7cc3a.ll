; minimized, reaches 602d2e9a 602d2eaa
  0xH7E00e1
