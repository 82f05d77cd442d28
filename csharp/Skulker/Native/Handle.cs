using System;
using System.Runtime.InteropServices;

namespace Skulker.Native
{
    /// <summary>Owns one native object, which is freed once it is disposed and no call is using it.</summary>
    internal sealed unsafe class Handle<T> : SafeHandle where T : unmanaged
    {
        internal delegate void Free(T* native);

        private readonly Free free;

        internal Handle(T* native, Free free) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.free = free;
            SetHandle((IntPtr)native);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Keeps the object alive until the loan is disposed.</summary>
        /// <exception cref="ObjectDisposedException">The handle has been disposed.</exception>
        internal Loan Borrow()
        {
            var isBorrowed = false;
            DangerousAddRef(ref isBorrowed);
            return new Loan(this);
        }

        protected override bool ReleaseHandle()
        {
            free((T*)handle);
            return true;
        }

        internal readonly ref struct Loan
        {
            private readonly Handle<T> owner;

            internal Loan(Handle<T> owner) => this.owner = owner;

            internal T* Pointer => (T*)owner.handle;

            public void Dispose() => owner.DangerousRelease();
        }
    }
}
