; minimized, reaches b9b2246d
!\64
