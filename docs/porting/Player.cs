// Hangtime's running and jumping, for Unity 6.
// Add it to a sprite that has a BoxCollider2D. The arrow keys run, and Space jumps.
using UnityEngine;
using UnityEngine.InputSystem;

[RequireComponent(typeof(Rigidbody2D))]
public class Player : MonoBehaviour
{
    const float TileSize = 1f;  // The size of your game's tiles, in world units.
    const float Scale = TileSize / 32f;

    // The preset "standard", in Hangtime's pixels and seconds.
    const float MaxSpeed = 320f * Scale;
    const float Accel = 2000f * Scale;
    const float Decel = 2600f * Scale;
    const float JumpHeight = 96f * Scale;
    const float JumpTimeUp = 0.35f;
    const float JumpTimeDown = 0.28f;
    const float CoyoteTime = 0.1f;
    const float JumpBuffer = 0.12f;
    const float JumpCut = 0.45f;
    const float TurnBoost = 1.5f;
    const float AirAccel = 0.65f;
    const float AirDecel = 0.65f;
    const float ApexZone = 0.15f;
    const float ApexGravity = 0.5f;
    const float ApexAccel = 1.1f;
    const float ApexSpeed = 1.1f;
    const float MaxFallSpeed = 900f * Scale;

    // The hang at the top would make a jump this many times slower and higher.
    const float HangExtra = 1 / ApexGravity - 1;
    const float Slower = 1 + HangExtra * ApexZone;
    const float Higher = 1 + HangExtra * ApexZone * ApexZone;

    // These make up for that, so the jump has the height and the times above.
    const float LaunchSpeed = 2 * JumpHeight / Higher * Slower / JumpTimeUp;
    const float LandingSpeed = 2 * JumpHeight / Higher * Slower / JumpTimeDown;
    const float GravityUp = LaunchSpeed * Slower / JumpTimeUp;
    const float GravityDown = LandingSpeed * Slower / JumpTimeDown;

    const int LongAgo = 1000000;

    Rigidbody2D body;
    InputAction moveAction;
    InputAction jumpAction;
    ContactFilter2D floors;
    ContactFilter2D ceilings;

    Vector2 velocity;
    float push;  // From -1 (left) to 1 (right).
    int ticksSinceFloor = LongAgo;
    int ticksSincePress = LongAgo;
    bool hasNewPress;
    bool hasJustJumped;
    bool isFullJump;  // In a jump that nothing has cut short.

    void Start()
    {
        body = GetComponent<Rigidbody2D>();
        body.gravityScale = 0;  // This script has its own gravity.
        body.freezeRotation = true;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        body.collisionDetectionMode = CollisionDetectionMode2D.Continuous;
        // With friction, a player who pushes into a wall would stick to it.
        body.sharedMaterial = new PhysicsMaterial2D { friction = 0 };

        // The direction in which a surface faces, in degrees: 90 is up, and 270 is down.
        floors.SetNormalAngle(45, 135);
        ceilings.SetNormalAngle(225, 315);

        moveAction = InputSystem.actions.FindAction("Move");
        jumpAction = InputSystem.actions.FindAction("Jump");
    }

    void Update()
    {
        // A press lasts for one frame, and some frames have no FixedUpdate. So keep it.
        if (jumpAction.WasPressedThisFrame())
            hasNewPress = true;
    }

    // Half of the change in speed comes before Unity moves the body, and half after it.
    // With all of it before, jumps would be too low and stops too short.
    void FixedUpdate()
    {
        FinishLastTick();
        push = ReadPush();
        CountTicks();
        TryToJump();
        TryToCutJump();
        Accelerate(Time.fixedDeltaTime / 2);
        body.linearVelocity = velocity;
    }

    // The Move action shortens a diagonal, so holding Up or Down would slow the run. Undo that.
    float ReadPush()
    {
        Vector2 move = moveAction.ReadValue<Vector2>();
        float longest = Mathf.Max(Mathf.Abs(move.x), Mathf.Abs(move.y));
        return longest > 0 ? move.x / longest * move.magnitude : 0;
    }

    void FinishLastTick()
    {
        velocity = body.linearVelocity;  // A wall, a floor or a ceiling may have stopped the body.
        if (IsOnFloor() || body.IsTouching(ceilings))
            isFullJump = false;
        Accelerate(Time.fixedDeltaTime / 2);
    }

    void CountTicks()
    {
        ticksSinceFloor += 1;
        if (IsOnFloor())
            ticksSinceFloor = 0;
        ticksSincePress += 1;
        if (hasNewPress)
            ticksSincePress = 0;
        hasNewPress = false;
    }

    void TryToJump()
    {
        // Coyote time forgives a late press. The jump buffer forgives an early one.
        bool canJump = ticksSinceFloor <= Mathf.Round(CoyoteTime / Time.fixedDeltaTime);
        bool wantsJump = ticksSincePress <= Mathf.Round(JumpBuffer / Time.fixedDeltaTime);
        hasJustJumped = canJump && wantsJump;
        if (hasJustJumped)
        {
            velocity.y = LaunchSpeed;  // In Unity, y grows upward.
            isFullJump = true;
            // One press or one ledge never gives two jumps.
            ticksSinceFloor = LongAgo;
            ticksSincePress = LongAgo;
        }
    }

    void TryToCutJump()
    {
        bool isLetGo = !jumpAction.IsPressed();
        if (isFullJump && IsRising() && isLetGo && JumpCut < 1)
        {
            velocity.y *= JumpCut;
            isFullJump = false;
        }
    }

    void Accelerate(float time)
    {
        float target = push * MaxSpeed;
        if (IsHanging())
            target *= ApexSpeed;
        velocity.x = Mathf.MoveTowards(velocity.x, target, RunRate(target) * time);
        velocity.y -= CurrentGravity() * time;
        velocity.y = Mathf.Max(velocity.y, -MaxFallSpeed);
    }

    float RunRate(float target)
    {
        if (velocity.x * target < 0)
            return Accel * TurnBoost * Grip(AirAccel);
        if (Mathf.Abs(velocity.x) < Mathf.Abs(target))
            return Accel * Grip(AirAccel);
        if (push != 0 && IsInAir())
            return 0;  // Extra speed stays while the player pushes along it.
        return Decel * Grip(AirDecel);
    }

    float Grip(float shareInAir)
    {
        if (IsHanging())
            return shareInAir * ApexAccel;
        return IsInAir() ? shareInAir : 1;
    }

    float CurrentGravity()
    {
        float pull = IsRising() ? GravityUp : GravityDown;
        return IsHanging() ? pull * ApexGravity : pull;
    }

    bool IsHanging()
    {
        float fullSpeed = IsRising() ? LaunchSpeed : LandingSpeed;
        return isFullJump && Mathf.Abs(velocity.y) < fullSpeed * ApexZone;
    }

    // The physics can still report the floor for one tick after a jump.
    bool IsOnFloor() => body.IsTouching(floors) && !hasJustJumped;

    bool IsInAir() => ticksSinceFloor > 0;

    bool IsRising() => velocity.y > 0;
}
