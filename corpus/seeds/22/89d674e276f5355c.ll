; minimized, reaches 602df85e
declare allockind("free"