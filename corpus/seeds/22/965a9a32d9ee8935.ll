; minimized, reaches 330862dc 330863aa
declare allockind("}zeroe"
