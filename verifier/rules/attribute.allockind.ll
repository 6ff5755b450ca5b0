declare ptr @a() allockind("alloc,free") ; error: attribute.allockind, mend: ,free =>
declare void @b() allockind("free,zeroed") ; error: attribute.allockind, mend: ,zeroed =>
declare ptr @c() allockind("alloc,zeroed,uninitialized") ; error: attribute.allockind, mend: ,zeroed =>
