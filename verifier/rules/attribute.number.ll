declare void @f() "warn-stack-size"="4k" ; error: attribute.number, mend: 4k => 4096
