; minimized, reaches 330862b7 330863ba
declare allockind("}zeroed"
