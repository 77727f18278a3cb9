"""The exceptions. Each message names the cause, and the way out where there is one."""


class Error(Exception):
    """The base of every exception that lastbit raises."""


class ArgumentError(Error, ValueError):
    """A name, a shape or an option is wrong."""


class OperandTypeError(ArgumentError, TypeError):
    """An operand or `out` has a type that the call could only take by casting it."""


class UnsupportedError(Error, NotImplementedError):
    """The request is well formed, but lastbit cannot keep its promise for it."""


class DeviceError(Error, RuntimeError):
    """A device's runtime or compiler is missing, or failed."""


class CompileError(Error, RuntimeError):
    """Code did not compile. The message holds the compiler's log."""


for _class in (Error, ArgumentError, OperandTypeError, UnsupportedError, DeviceError, CompileError):
    _class.__module__ = "lastbit"
