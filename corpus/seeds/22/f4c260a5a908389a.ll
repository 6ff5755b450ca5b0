; minimized, reaches 602cf920
^1 = typeid: ( accurate
