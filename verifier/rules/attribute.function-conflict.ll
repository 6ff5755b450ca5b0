declare void @a() noinline alwaysinline ; error: attribute.function-conflict, fix: alwaysinline =>
declare void @b() noinline optnone optsize ; error: attribute.function-conflict, fix: optsize =>
declare void @c() noinline optnone minsize ; error: attribute.function-conflict, fix: minsize =>
declare void @d() noinline optnone optdebug ; error: attribute.function-conflict, fix: optdebug =>
declare void @e() optdebug optsize ; error: attribute.function-conflict, fix: optsize =>
declare void @f() optdebug minsize ; error: attribute.function-conflict, fix: minsize =>
declare void @g() sanitize_realtime_blocking sanitize_realtime ; error: attribute.function-conflict, fix: sanitize_realtime_blocking =>
