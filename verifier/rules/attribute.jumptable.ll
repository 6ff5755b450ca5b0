declare void @f() jumptable ; error: attribute.jumptable, fix: jumptable => unnamed_addr jumptable
