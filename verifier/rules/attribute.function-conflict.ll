declare void @a() noinline alwaysinline ; error: attribute.function-conflict, mend: alwaysinline =>
declare void @b() noinline optnone optsize ; error: attribute.function-conflict, mend: optsize =>
declare void @c() noinline optnone minsize ; error: attribute.function-conflict, mend: minsize =>
declare void @d() noinline optnone optdebug ; error: attribute.function-conflict, mend: optdebug =>
declare void @e() optdebug optsize ; error: attribute.function-conflict, mend: optsize =>
declare void @f() optdebug minsize ; error: attribute.function-conflict, mend: minsize =>
declare void @g() sanitize_realtime_blocking sanitize_realtime ; error: attribute.function-conflict, mend: sanitize_realtime_blocking =>
