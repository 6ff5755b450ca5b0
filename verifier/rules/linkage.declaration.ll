declare internal void @f() ; error: linkage.declaration, fix: internal =>
