target datalayout = "p:0:8" ; error: syntax.data-layout, mend: p:0 => p:32
