declare void @f() "warn-stack-size"="4k" ; error: attribute.number, fix: 4k => 4096
