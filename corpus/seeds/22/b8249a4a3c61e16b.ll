; minimized, reaches 5e1326e6 602e235a
%0 = type %1
