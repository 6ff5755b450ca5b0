declare void @f(ptr dereferenceable(0)) ; error: syntax.attribute, mend: (0) => (1)
