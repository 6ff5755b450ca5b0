declare ptr @a() allockind("alloc,free") ; error: attribute.allockind, fix: ,free =>
declare void @b() allockind("free,zeroed") ; error: attribute.allockind, fix: ,zeroed =>
declare ptr @c() allockind("alloc,zeroed,uninitialized") ; error: attribute.allockind, fix: ,zeroed =>
