declare void @f() jumptable ; error: attribute.jumptable, mend: jumptable => unnamed_addr jumptable
