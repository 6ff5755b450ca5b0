; minimized, reaches 602caafb
  0xK3FFF8000000000000000e1
