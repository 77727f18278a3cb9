# Generated from catalog/ops by gen/generate.py. Do not edit.
from . import _signatures

div: _signatures.Binary
rcp: _signatures.Unary
sqrt: _signatures.Unary
rsqrt: _signatures.Unary
exp: _signatures.Unary
exp2: _signatures.Unary
exp10: _signatures.Unary
log: _signatures.Unary
log2: _signatures.Unary
log10: _signatures.Unary
sin: _signatures.Unary
cos: _signatures.Unary
tan: _signatures.Unary
pow: _signatures.Binary
expm1: _signatures.Unary
sinh: _signatures.Unary
cosh: _signatures.Unary
tanh: _signatures.Unary
log1p: _signatures.Unary
asinh: _signatures.Unary
acosh: _signatures.Unary
atanh: _signatures.Unary
asin: _signatures.Unary
acos: _signatures.Unary
atan: _signatures.Unary
atan2: _signatures.Binary
sigmoid: _signatures.Unary
silu: _signatures.Unary
gelu_tanh: _signatures.Unary
softplus: _signatures.Unary
to_f32: _signatures.Conversion
to_f16: _signatures.Conversion
to_bf16: _signatures.Conversion
to_f64: _signatures.Conversion
