; minimized, reaches 602d6861
declare void @f2()
uselistorder_bb @f2, %next, { 1, 0 }
