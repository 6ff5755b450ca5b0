declare void @f(ptr dereferenceable(0)) ; error: syntax.attribute, fix: (0) => (1)
