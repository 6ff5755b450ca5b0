declare void @f() optnone ; error: attribute.optnone, fix: optnone => optnone noinline
