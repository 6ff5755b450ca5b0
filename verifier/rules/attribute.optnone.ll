declare void @f() optnone ; error: attribute.optnone, mend: optnone => optnone noinline
